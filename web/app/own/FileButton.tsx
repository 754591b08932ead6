import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../course/kit.ts';

interface Props {
  children: string;
  /** The input's own name. */
  name: string;
  primary?: boolean;
  onFile(file: File): void;
}

/** Opens the system's file picker. It filters nothing, since a file's kind comes from its content. */
export function FileButton({ children, name, primary, onFile }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (element: HTMLInputElement): void => {
    const file = element.files?.[0];
    // Or choosing the same file again, after saving it anew, would do nothing.
    element.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button kind={primary ? 'primary' : 'plain'} icon="folder" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input type="file" name={name} hidden ref={input} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
