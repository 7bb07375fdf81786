/** One row of a file, with the cell that is in doubt marked. */
export function Cells({ cells, marked }: { cells: string[]; marked?: number }) {
  return (
    <p class="cells">
      {cells.map((cell, at) => (at === marked ? <mark key={at}>{cell}</mark> : <span key={at}>{cell}</span>))}
    </p>
  );
}
