import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

// The form controls that the editor's panels share.

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  onChange(value: number): void;
}

/** It changes on Enter, on leaving it, or with its arrows. A value out of range is taken back. */
export function NumberField({ label, value, min, max, step = 1, onChange }: NumberProps) {
  // Set by hand, since a render in the middle of typing would put the old value back.
  const input = useRef<HTMLInputElement>(null);
  const show = (shown: number) => Object.assign(input.current ?? {}, { value: String(shown) });
  useLayoutEffect(() => void show(value), [value]);
  function commit({ currentTarget: { valueAsNumber: typed } }: { currentTarget: HTMLInputElement }): void {
    const next = typed >= min && typed <= max ? (step === 1 ? Math.round(typed) : typed) : value;
    show(next);
    if (next !== value) onChange(next);
  }
  return (
    <label>
      {label}
      <input ref={input} type="number" min={min} max={max} step={step} onChange={commit} />
    </label>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  /** The label is then only for a screen reader. */
  readonly isBare?: boolean;
  onChange(value: Value): void;
}

export function SelectField<Value extends string>({ label, value, options, isBare, onChange }: SelectProps<Value>) {
  return (
    <label>
      {!isBare && label}
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const CheckField = ({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}) => (
  <label class="check">
    <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label}
  </label>
);

export function FileButton({
  label,
  accept,
  children,
  onFile,
}: {
  label: string;
  accept?: string;
  children?: ComponentChildren;
  onFile(file: File): void;
}) {
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    // Otherwise the same file could not be picked again.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <label class="button">
      {children ?? label}
      <input type="file" class="unseen" aria-label={label} accept={accept} onChange={pick} />
    </label>
  );
}

/** With these named, a phone converts its own format as it uploads. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp';

export function Dialog({ title, children, onClose }: { title: string; children: ComponentChildren; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // Closing it gives the focus back.
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
