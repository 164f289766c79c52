import { getTableColumns, getTableName, is, SQL, sql } from 'drizzle-orm';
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

/** Keyed by Drizzle's column type, which distinguishes modes such as `boolean` and `json`. */
const TYPES = {
  SQLiteText: (name: string) => text(name),
  SQLiteInteger: (name: string) => bigint(name, { mode: 'number' }),
  SQLiteBlobBuffer: (name: string) => bytea(name),
};

/** Throws for any feature that is not mirrored, since the two engines would otherwise differ unnoticed. */
function refuseAny(subject: string, features: Record<string, unknown>): void {
  const found = Object.keys(features).filter((feature) => features[feature]);
  if (found.length === 0) return;
  throw new Error(`${subject} has ${found.join(' and ')}, which store/postgres/mirror.ts does not carry over.`);
}

function mirrorColumn(column: SQLiteColumn) {
  refuseAny(`The column ${getTableName(column.table)}.${column.name}`, {
    [`the type ${column.columnType}`]: !(column.columnType in TYPES),
    'a length': 'length' in column && column.length !== undefined,
    'auto-increment': 'autoIncrement' in column && column.autoIncrement,
    'a unique constraint': column.isUnique,
    'a generated value': column.generated,
    'a default in SQL': is(column.default, SQL),
    'a default function': column.defaultFn,
    'an update function': column.onUpdateFn,
  });
  const builder = TYPES[column.columnType as keyof typeof TYPES](column.name);
  if (column.notNull) builder.notNull();
  if (column.primary) builder.primaryKey();
  return column.default === undefined ? builder : builder.default(column.default as never);
}

function mirrorExpression(indexName: string, expression: SQL): SQL {
  const query = new SQLiteSyncDialect().sqlToQuery(expression, 'indexes');
  refuseAny(`The index ${indexName}`, { 'a bound parameter': query.params.length > 0 });
  return sql.raw(query.sql);
}

/** Converts a SQLite table to a PostgreSQL one, so that the schema is written once. */
export function mirror(table: SQLiteTable) {
  const { name, indexes, primaryKeys, foreignKeys, checks, uniqueConstraints } = getTableConfig(table);
  refuseAny(`The table ${name}`, {
    'a foreign key': foreignKeys.length > 0,
    'a check': checks.length > 0,
    'a unique constraint': uniqueConstraints.length > 0,
  });
  const columns = Object.entries(getTableColumns(table));
  return pgTable(name, Object.fromEntries(columns.map(([key, column]) => [key, mirrorColumn(column)])), (own) => {
    const findTwin = (original: SQLiteColumn) => own[columns.find(([, column]) => column === original)?.[0] ?? ''];
    return [
      ...primaryKeys.map((key) =>
        primaryKey({ name: key.name, columns: key.columns.map(findTwin) as [ExtraConfigColumn] }),
      ),
      ...indexes.map(({ config }) => {
        const parts = config.columns.map((part) =>
          is(part, SQL) ? mirrorExpression(config.name, part) : findTwin(part),
        );
        const made = (config.unique ? uniqueIndex : index)(config.name).on(...(parts as [ExtraConfigColumn]));
        return config.where ? made.where(mirrorExpression(config.name, config.where)) : made;
      }),
    ];
  });
}
