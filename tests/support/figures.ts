// Arithmetic and printing for benchmarks.
export function quantile(values, share) {
  return values.toSorted((a, b) =>
    a - b
  )[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export function median(values) {
  return quantile(values, 0.5);
}

/** Prints objects with the same keys as a Markdown table, ready for the docs. */
export function printTable(rows) {
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((name) => row[name])),
  ];
  console.log(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), "\n");
}
