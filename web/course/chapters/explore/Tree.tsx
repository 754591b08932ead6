import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TENSOR_KINDS } from '../../../engine/types.ts';
import { formatCount, formatName, formatShape } from '../../../figures/index.ts';
import { en } from '../../en/explore.ts';
import { choiceSetting, Icon, inLanguage, Select, TextField, textSetting, useQuery } from '../../kit.ts';
import { zh } from '../../zh/explore.ts';
import { choose } from './choice.ts';
import { type Module, modulesOf, search, treeOf } from './modules.ts';
import type { Listed } from './queries.ts';

const searched = textSetting('explore.search');
const KINDS = ['all', ...TENSOR_KINDS] as const;
const kind = choiceSetting('explore.kind', KINDS);
const MOST_FOUND = 150;

/** A letter for the eye, and the whole word for the pointer and the ear. */
export function KindMark({ kind }: Pick<Listed, 'kind'>): VNode {
  const words = inLanguage({ en, zh });
  return (
    <span class="explore-kind" data-kind={kind} role="img" aria-label={words.kinds[kind]} title={words.kinds[kind]}>
      {words.initials[kind]}
    </span>
  );
}

function Leaf({ tensor, within, current }: { tensor: Listed; within: string; current: string }): VNode {
  const { name, shape } = tensor;
  return (
    <li>
      <button
        type="button"
        aria-current={name === current}
        title={`${name}: ${formatShape(shape)}`}
        onClick={() => choose(name)}
      >
        <KindMark kind={tensor.kind} />
        <span>{formatName(name.slice(within ? within.length + 1 : 0))}</span>
      </button>
    </li>
  );
}

interface BranchProps {
  module: Module;
  current: string;
  open: ReadonlySet<string>;
  toggle(path: string): void;
}

function Branches({ module, ...shared }: BranchProps): VNode {
  const words = inLanguage({ en, zh });
  const { current, open, toggle } = shared;
  return (
    <ul>
      {module.children.map((child) => {
        if ('name' in child) return <Leaf key={child.name} tensor={child} within={module.path} current={current} />;
        const name = child.path.slice(child.path.lastIndexOf('.') + 1);
        const count = formatCount(child.parameters);
        return (
          <li key={`${child.path}.`}>
            <button type="button" aria-expanded={open.has(child.path)} onClick={() => toggle(child.path)}>
              <Icon name="down" />
              <span>{/^\d/.test(name) ? words.layer(name) : name}</span>
              {child.parameters > 0 && <small title={words.parameters(count)}>{count}</small>}
            </button>
            {open.has(child.path) && <Branches module={child} {...shared} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Every tensor, by module or by search. It opens itself to the current one. */
export function Tree({ current }: { current: string }): VNode {
  const words = inLanguage({ en, zh });
  const all = useQuery('explore.catalogue', undefined);
  const tensors = useMemo(
    () => (all ?? []).filter((each) => [each.kind, 'all'].includes(kind.value)),
    [all, kind.value],
  );
  const tree = useMemo(() => treeOf(tensors), [tensors]);
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set(modulesOf(current)));
  const list = useRef<HTMLElement>(null);
  const toggle = (path: string): void => {
    const next = new Set(open);
    if (!next.delete(path)) next.add(path);
    setOpen(next);
  };

  useLayoutEffect(() => {
    setOpen((old) => new Set([...old, ...modulesOf(current)]));
    const frame = requestAnimationFrame(() => {
      const [box, row] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current="true"]')];
      if (!box || !row) return;
      const below = row.offsetTop - box.scrollTop;
      if (below < 0 || below + row.offsetHeight > box.clientHeight)
        box.scrollTop = row.offsetTop - box.clientHeight / 2;
    });
    return () => cancelAnimationFrame(frame);
  }, [current, all !== undefined]);

  const found = searched.value.trim() ? search(tensors, searched.value) : undefined;
  return (
    <div class="explore-browser" data-export="skip">
      <TextField label={words.search} hideLabel placeholder={words.search} setting={searched} />
      <Select
        label={words.show}
        hideLabel
        setting={kind}
        options={KINDS.map((value) => ({ value, label: words.plurals[value] }))}
      />
      <nav class="explore-tree" aria-label={words.tree} ref={list}>
        {found ? (
          <>
            <p role="status">{words.found(Math.min(found.length, MOST_FOUND), found.length)}</p>
            <ul>
              {found.slice(0, MOST_FOUND).map((tensor) => (
                <Leaf key={tensor.name} tensor={tensor} within="" current={current} />
              ))}
            </ul>
          </>
        ) : (
          <Branches module={tree} {...{ current, open, toggle }} />
        )}
      </nav>
    </div>
  );
}
