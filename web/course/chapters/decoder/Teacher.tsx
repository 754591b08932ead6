import { Fragment, type JSX } from 'preact';
import { currentToken, focusToken, Toolbar, useLive, useQuery } from '../../kit.ts';
import { Diagram } from '../../layers/Diagram.tsx';
import { Outputs } from '../../layers/Outputs.tsx';
import { ChipRow } from '../../layers/spot.tsx';
import { Lanes } from './Lanes.tsx';
import { chapterWords } from './words.ts';

export function Teacher(): JSX.Element {
  const words = chapterWords();
  const data = useQuery('decoder.slip', { position: currentToken('decoder') });
  useLive(data && { wrong: data.wrong, right: data.right[data.position] });
  return (
    <>
      <Toolbar>
        <span class="control-label">{words.slipAt}</span>
        {data && (
          <ChipRow
            name={words.slipAt}
            tokens={data.right}
            active={data.position}
            onPick={(place) => focusToken('decoder', place)}
          />
        )}
      </Toolbar>
      {(['taught', 'free'] as const).map((way) => (
        <Fragment key={way}>
          <div class="decoder-way">
            <b>{words.ways[way].name}</b> {words.ways[way].note}
          </div>
          <Diagram name={words.ways[way].name} least={8}>
            {(size) =>
              data && (
                <Lanes
                  name={words.ways[way].note}
                  lanes={data[way]}
                  {...size}
                  fedBack={way === 'free'}
                  focus={data.position}
                />
              )
            }
          </Diagram>
        </Fragment>
      ))}
      {data && <Outputs lines={1} items={[{ label: words.ways.free.name, text: data.text, tone: 'bad' }]} />}
    </>
  );
}
