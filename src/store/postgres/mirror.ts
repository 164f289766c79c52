import { getTableColumns, is, SQL, sql } from 'drizzle-orm';
import {
  bigint,
  customType,
  type ExtraConfigColumn,
  index,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { getTableConfig, type SQLiteColumn, SQLiteSyncDialect, type SQLiteTable } from 'drizzle-orm/sqlite-core';

const bytea = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
const TYPES = {
  text: (name: string) => text(name),
  integer: (name: string) => bigint(name, { mode: 'number' }),
  blob: (name: string) => bytea(name),
};

function mirrorColumn(column: SQLiteColumn) {
  const builder = TYPES[column.getSQLType() as keyof typeof TYPES](column.name);
  if (column.notNull) builder.notNull();
  if (column.primary) builder.primaryKey();
  return column.default === undefined ? builder : builder.default(column.default as never);
}

/** A SQLite table as a PostgreSQL one, so that the schema is written once. */
export function mirror(table: SQLiteTable) {
  const { name, indexes, primaryKeys } = getTableConfig(table);
  const columns = Object.entries(getTableColumns(table));
  const plain = (expression: SQL) => sql.raw(new SQLiteSyncDialect().sqlToQuery(expression, 'indexes').sql);
  return pgTable(name, Object.fromEntries(columns.map(([key, column]) => [key, mirrorColumn(column)])), (own) => {
    const twins = (parts: readonly (SQLiteColumn | SQL)[]) =>
      parts.map((part) =>
        is(part, SQL) ? plain(part) : own[columns.find(([, column]) => column === part)?.[0] ?? ''],
      ) as [ExtraConfigColumn];
    return [
      ...primaryKeys.map((key) => primaryKey({ columns: twins(key.columns) })),
      ...indexes.map(({ config }) => {
        const made = (config.unique ? uniqueIndex : index)(config.name).on(...twins(config.columns));
        return config.where ? made.where(plain(config.where)) : made;
      }),
    ];
  });
}
