import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

// A copy of specs/openapi.json from github.com/discord/discord-api-spec: at DISCORD_OPENAPI, or in a neighbouring folder.
const path =
  process.env.DISCORD_OPENAPI ??
  readdirSync('..')
    .map((folder) => `../${folder}/data/discord-openapi.json`)
    .find(existsSync);
const spec = path && JSON.parse(readFileSync(path, 'utf8'));
const ajv =
  spec && addFormats(new Ajv({ strict: false, logger: false, code: { optimize: false } })).addSchema(spec, 'discord');
const templates = Object.keys(spec?.paths ?? {})
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

export const hasOpenApi = Boolean(spec);

/** The file wants a number here, where Discord's docs and discord.js have a string. */
const asSpecified = (key, value) => (key === 'default_member_permissions' && value ? Number(value) : value);

/** What Discord's own description of its API has against a request, if anything. */
export function openApiProblem({ method, path, body }) {
  if (!spec) return undefined;
  const { template } = templates.find(({ pattern }) => pattern.test(path)) ?? {};
  const operation = spec.paths[template]?.[method.toLowerCase()];
  if (!operation) return `${method} ${path} is not in the API`;
  if (!operation.requestBody) return undefined;
  const pointer = ['paths', template, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  const validate = ajv.getSchema(
    `discord#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
  );
  return validate(JSON.parse(JSON.stringify(body), asSpecified))
    ? undefined
    : `${method} ${template}: ${ajv.errorsText(validate.errors).slice(0, 800)}`;
}
