// Some rows of one tab, with a role under each heading and beside any row that has its own.
import { Fragment } from "preact";
import { classes } from "../parts/Button";
import { columnsUnder, type FileRow, type Part, partOf } from "./parts";
import { isUnread, Role } from "./Role";
import type { Source } from "./Source";

export function SheetRows({ source, rows, parts }: { source: Source; rows: FileRow[]; parts: Part[] }) {
  const width = Math.max(...rows.map((row) => row.cells.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it sideways
    <div class="sheet-rows" tabIndex={0}>
      <table>
        <tbody>
          {rows.map((row, at) => {
            const [columns, part] = [columnsUnder(row, parts), partOf(row, parts)];
            const followsGap = row.number > (rows[at - 1]?.number ?? row.number) + 1;
            const isTitle = !columns.length && !row.cells.slice(1).some(Boolean);
            const cells = Array.from({ length: isTitle ? 1 : width }, (_, column) => row.cells[column]);
            return (
              <Fragment key={row.number}>
                <tr class={classes(columns.length > 0 && "headings", followsGap && "after-gap")}>
                  <th scope="row">{row.number}</th>
                  {cells.map((cell, column) => (
                    <td key={column} colSpan={isTitle ? width : 1} class={classes(isUnread(part) && "unread")}>
                      {cell}
                    </td>
                  ))}
                </tr>
                {(part || columns.length > 0) && (
                  <tr class="roles">
                    <td />
                    {(part ? [part] : columns).map((each, column) => (
                      <td key={column} colSpan={part ? width : 1}>
                        {each && <Role source={source} part={each} />}
                      </td>
                    ))}
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
