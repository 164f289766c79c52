import Database from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';

/** Watches SQLite in this process. The function that it returns runs some work, and gives the statements of that. */
export function watchStatements() {
  const file = new Database(':memory:');
  const statement = Object.getPrototypeOf(file.prepare('SELECT 1'));
  file.close();
  let seen = [];
  for (const method of ['run', 'get', 'all']) {
    const original = statement[method];
    const spy = vi.spyOn(statement, method).mockImplementation(function (...values) {
      const result = original.apply(this, values);
      const [verb] = this.source.match(/^\w+/);
      const table = this.source.match(/(?:from|into|update) "(\w+)"/)?.[1];
      seen.push({ verb: verb.toLowerCase(), table, rows: Array.isArray(result) ? result.length : 0 });
      return result;
    });
    onTestFinished(() => spy.mockRestore());
  }
  return async (work) => {
    seen = [];
    await work();
    return {
      statements: seen.filter(({ table }) => table).map(({ verb, table }) => `${verb} ${table}`),
      commits: seen.filter(({ verb }) => verb === 'commit').length,
      rows: seen.reduce((sum, { rows }) => sum + rows, 0),
    };
  };
}
