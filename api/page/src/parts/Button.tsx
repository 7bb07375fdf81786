import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

type Props = Omit<JSX.IntrinsicElements["button"], "onClick" | "class"> & {
  look?: string; // classes, such as `main` or `row`
  onTap: () => unknown;
};

/** It rests while the work that it started is under way, so that a second tap does nothing. */
export function Button({ look = "plain", onTap, ...rest }: Props) {
  const [isBusy, setBusy] = useState(false);
  const onClick = () => {
    const work = isBusy ? null : onTap();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.finally(() => setBusy(false));
  };
  return <button type="button" class={look} aria-busy={isBusy || undefined} onClick={onClick} {...rest} />;
}

/** A line of a list or menu, with a hint under its label. */
export function Row({
  label,
  hint,
  start,
  ...rest
}: Props & { label: ComponentChildren; hint?: ComponentChildren; start?: ComponentChildren }) {
  return (
    <Button look="row" {...rest}>
      {start}
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </Button>
  );
}

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");
