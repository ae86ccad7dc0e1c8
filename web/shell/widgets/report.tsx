// Draws a report: scores, statistics or the coach's review.
import type { VNode } from "preact";
import { type Bar, type Block, KEYBOARD_ROWS } from "../../../src/core/report.ts";

const DATE = /^\d{4}-\d\d-\d\d$/;

type TableProps = { columns: readonly string[]; rows: readonly (readonly string[])[] };

export function ReportView({ blocks }: { blocks: readonly Block[] }): VNode {
  return <>{blocks.map(blockView)}</>;
}

function blockView(block: Block): VNode {
  switch (block.kind) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "text":
      return <p>{block.text}</p>;
    case "table":
      return <Table {...block} />;
    case "bars":
      return <Bars bars={block.bars} />;
    case "keyboard":
      return <HeatMap heat={block.heat} rows={block.rows ?? KEYBOARD_ROWS} />;
    case "figures":
      return (
        <div class="figures">
          {block.figures.map(({ label, value }) => (
            <p key={label}>
              <b>{value}</b> {label}
            </p>
          ))}
        </div>
      );
  }
}

export function Table({ columns, rows }: TableProps): VNode {
  return (
    <table>
      <thead>
        <tr>{columns.map((title) => <th key={title}>{title}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            {row.map((cell, at) => <td key={at}>{DATE.test(cell) ? <time>{cell}</time> : cell}
            </td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bars({ bars }: { bars: readonly Bar[] }): VNode {
  const most = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div class="bars">
      {bars.map(({ label, value, note }) => (
        <p key={label}>
          <span>{label}</span>
          <span>
            <i style={{ "--share": value / most }} /> {note ?? value}
          </span>
        </p>
      ))}
    </div>
  );
}

function HeatMap(
  { heat, rows }: { heat: Readonly<Record<string, number>>; rows: readonly string[] },
): VNode {
  const most = Math.max(1, ...Object.values(heat));
  const key = (letter: string): VNode => (
    <span style={{ "--share": (heat[letter] ?? 0) / most }}>
      <b>{letter}</b> {heat[letter] ?? 0}
    </span>
  );
  return (
    <div class="heat" translate={false}>
      {rows.map((row) => <p key={row}>{[...row].map(key)}</p>)}
    </div>
  );
}
