import { verify } from '../library/index.js';
import { splitRecords } from '../records/parse.js';
import { count } from '../views/text.js';
import { readText } from './files.js';
import { Problem } from './problem.js';

const DICE = {
  checked: 'every roll follows from the secret, and every move from the rules',
  sealed: 'the moves follow the rules; the dice stay sealed until the game ends',
  unproven: 'the moves follow the rules; the dice came from outside and carry no proof',
};

export function verifyFile(path: string): void {
  const values = splitRecords(readText(path));
  if (values.length === 0) throw new Problem(`${path} holds no record. Give a file from /snl verify or snl export.`);
  const problems = values.flatMap((value, index) => {
    if (value instanceof SyntaxError) return value.message;
    const verdict = verify(value);
    const { id, proof } = Object(value);
    const name = typeof id === 'string' ? `Game ${JSON.stringify(id)}` : `Record ${index + 1}`;
    if (!verdict.ok) return `${name}: ${verdict.problem}`;
    console.log(
      `${name}: ${count(verdict.rolls, 'roll')}; ${DICE[verdict.dice]}.${verdict.dice === 'checked' ? ` Its seal is ${proof.hash}.` : ''}`,
    );
    return [];
  });
  if (problems.length > 0) throw new Problem(problems.join('\n'));
}
