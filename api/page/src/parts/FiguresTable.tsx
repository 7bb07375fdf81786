import type { ComponentChildren } from "preact";

/** A small table. Its children are the rows. */
export function FiguresTable({ headings, children }: { headings: readonly string[]; children: ComponentChildren }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
