// In two against one, the allies share the column of the first of them. `solo` is a side's number, or "".
const SIDES = ["0", "1", "2"];
const IN_A_COLUMN = /^([a-z]+\.)(\d)(.*)$/;

/** The column in which this side's numbers stand. */
export function columnOf(side, solo) {
  return solo && SIDES.includes(side) && side !== solo ? roles(solo)[1] : side;
}

/** The fields after another choice of who is alone. The lone player's numbers stay the lone player's. */
export function withSolo(fields, solo) {
  if (!solo) {
    return { ...fields, solo };
  }
  const from = fields.solo ? roles(fields.solo) : fullerAllyFirst(fields, solo);
  const moved = (column) => roles(solo)[from.indexOf(column)] ?? column;
  const renamed = Object.entries(fields).map(([name, text]) => [
    name.replace(IN_A_COLUMN, (_name, row, column, rest) => row + moved(column) + rest),
    text,
  ]);
  return { ...Object.fromEntries(renamed), solo, closed: moved(fields.closed ?? "") };
}

/** The lone player's column, the allies', and the one that is out of use but keeps its numbers. */
function roles(solo) {
  return [solo, ...SIDES.filter((side) => side !== solo)];
}

function fullerAllyFirst(fields, solo) {
  const [alone, first, second] = roles(solo);
  const isFilled = (column) =>
    Object.entries(fields).some(([name, text]) => text && name.match(IN_A_COLUMN)?.[2] === column);
  const keepsSecond = fields.closed === second || (fields.closed !== first && !isFilled(first));
  return keepsSecond ? [alone, second, first] : [alone, first, second];
}
