// In two against one, the allies share the column of the first of them. `solo` is a side's number, or "".
const SIDES = ["0", "1", "2"];
const IN_A_COLUMN = /^([a-z]+\.)(\d)(.*)$/;

/** The column in which this side's numbers stand. */
export function columnOf(side, solo) {
  return solo && SIDES.includes(side) && side !== solo ? roles(solo)[1] : side;
}

/** The fields after another choice of who is alone. The lone player's numbers stay the lone player's,
 * also by way of "Nobody": `was_solo` remembers the parts until something else is entered. */
export function withSolo(fields, solo) {
  if (!solo) {
    return { ...fields, solo, was_solo: fields.solo };
  }
  const before = fields.solo || fields.was_solo;
  const from = before ? roles(before) : fullerAllyFirst(fields, solo);
  const moved = (column) => roles(solo)[from.indexOf(column)] ?? column;
  const renamed = Object.entries(fields).map(([name, text]) => [
    name.replace(IN_A_COLUMN, (_name, row, column, rest) => row + moved(column) + rest),
    text,
  ]);
  return { ...Object.fromEntries(renamed), solo, was_solo: "", closed: moved(fields.closed ?? "") };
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
