const parentOf = (name) => name.split(' ').slice(0, -1).join(' ');

function* changesTo(before, after) {
  for (const fact of ['type', 'short', 'default']) {
    if (fact in before && before[fact] !== after[fact]) yield `changed its ${fact}`;
  }
  if (after.required && !before.required) yield 'became required';
  if (before.accepts) {
    const lost = before.accepts.filter((value) => after.accepts && !after.accepts.includes(value));
    if (lost.length > 0) yield `no longer accepts ${lost.join(', ')}`;
    return;
  }
  if (after.accepts) yield 'accepts only some values';
  if (after.min > (before.min ?? Number.NEGATIVE_INFINITY)) yield 'has a higher minimum';
  if (after.max < (before.max ?? Number.POSITIVE_INFINITY)) yield 'has a lower maximum';
}

/** Each way in which a call that worked with the `released` names fails with `today`'s. Both are from scripts/names.ts. */
export function breaks(released, today) {
  const found = [];
  for (const [name, before] of Object.entries(released)) {
    if (name in today) found.push(...[...changesTo(before, today[name])].map((change) => `${name} ${change}`));
    else found.push(`${name} is gone`);
  }
  for (const [name, { required }] of Object.entries(today)) {
    if (required && !(name in released) && parentOf(name) in released) found.push(`${name} is new and required`);
  }
  return found;
}
