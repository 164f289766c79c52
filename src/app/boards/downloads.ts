import { type TemplateWords, templateRows } from '../../boards/files/template.js';
import { listPictures } from '../../boards/pictures.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { findDesign } from './course.js';
import type { PackedBoard, Template } from './model.js';
import { readPictures } from './pictures.js';

// Workbooks and zips that a moderator can get.

export const exportPacked = forModerators(
  async (app, moderator, name: string, format: PackedBoard['format']): Promise<PackedBoard | Refusal> => {
    const { read } = app.store;
    const design = await findDesign(read, moderator, name);
    if (isRefusal(design)) return design;
    const data =
      format === 'zip'
        ? app.compute(moderator, 'writeZip', design, await readPictures(read, moderator.guildId, listPictures(design)))
        : app.compute(moderator, 'writeWorkbook', (await import('../../boards/write.js')).cellsOf(design));
    return { name: design.board.name, format, data: await data };
  },
);

export const getTemplate = forModerators(async (app, moderator, words: TemplateWords): Promise<Template> => {
  const rows = templateRows(words);
  return {
    workbook: await app.compute(moderator, 'writeWorkbook', rows),
    csv: await app.compute(moderator, 'toCsv', rows),
  };
});
