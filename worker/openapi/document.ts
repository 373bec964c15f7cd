// The API as an OpenAPI 3.1 document. The Worker itself never loads this.
import * as z from "zod";
import * as account from "../api/account.ts";
import * as card from "../api/card.ts";
import * as memory from "../api/memory.ts";
import * as past from "../api/past.ts";
import * as publicCards from "../api/public-cards.ts";
import * as run from "../api/run.ts";
import * as service from "../api/service.ts";
import * as settings from "../api/settings.ts";
import * as spiretalk from "../api/spiretalk.ts";
import * as sync from "../api/sync.ts";
import * as talk from "../api/talk.ts";
import { DEVICE_ROUTES, NEWCOMER_ROUTES, OPERATOR_ROUTES, PUBLIC_ROUTES, type Route, type Routes } from "../routes.ts";

interface Schema {
  [keyword: string]: unknown;
  properties?: Record<string, unknown>;
  required?: string[];
}

const COMPONENTS = "#/components/schemas/";

/** A schema that worker/api exports is a component, under the same name. */
const NAMES = new Map<unknown, string>(
  [account, card, memory, past, publicCards, run, service, settings, spiretalk, sync, talk]
    .flatMap((exports) => Object.entries(exports))
    .flatMap(([name, value]) => (value instanceof z.ZodType ? [[value, name] as const] : [])),
);

const names = z.registry<{ id: string }>();
for (const [schema, id] of NAMES) names.add(schema as z.ZodType, { id });

/** Adds what the schema refers to to `components`. Inputs allow unknown fields, as an API that only grows must. */
function convert(schema: z.ZodType, components: Record<string, unknown>): Schema {
  const converted = z.toJSONSchema(z.object({ schema }), {
    io: "input",
    metadata: names,
    override({ jsonSchema }) {
      // zod gives every whole number these bounds, which only lengthen the document.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format === "uuid") delete jsonSchema.pattern;
    },
  });
  const { properties, $defs } = JSON.parse(JSON.stringify(converted).replaceAll("#/$defs/", COMPONENTS));
  Object.assign(components, $defs);
  return properties.schema;
}

export function openApiDocument(): object {
  const schemas: Record<string, unknown> = {};
  const content = (schema: z.ZodType): object => ({ "application/json": { schema: convert(schema, schemas) } });

  function parameters(takes: z.ZodType): object[] {
    // A clone has no name, so its fields are written out.
    const { properties = {}, required = [] } = convert(z.object((takes as z.ZodObject).shape), schemas);
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    }));
  }

  const paths: Record<string, Record<string, object>> = {};
  function add(name: string, prefix: string, { summary, takes, gives }: Omit<Route, "service">, key?: string): void {
    const [method = "", path = ""] = name.toLowerCase().split(" ");
    const input =
      method === "get"
        ? { parameters: parameters(takes) }
        : { requestBody: { required: true, content: content(takes) } };
    paths[prefix + path] = {
      ...paths[prefix + path],
      [method]: {
        operationId: method + path.replace(/[/-](\w)/g, (_all, letter: string) => letter.toUpperCase()),
        summary,
        security: key ? [{ [key]: [] }] : [],
        ...input,
        responses: {
          200: { description: "Done.", content: content(gives) },
          default: { $ref: "#/components/responses/Refused" },
        },
      },
    };
  }
  function addAll(routes: Routes, key?: string): void {
    for (const [name, route] of Object.entries(routes)) add(name, service.API, route, key);
  }
  add("GET /health", "", { summary: "Say that this is a spirelink Worker", takes: z.object(), gives: service.Health });
  addAll(NEWCOMER_ROUTES);
  addAll(PUBLIC_ROUTES);
  addAll(DEVICE_ROUTES, "device");
  addAll(OPERATOR_ROUTES, "operator");

  const Refused = {
    description: "The code is for programs, and the message for the player. worker.md lists the codes.",
    content: content(service.Refused),
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "The spirelink Worker",
      version: service.API.replace("/api/v", ""),
      description: `Every request is safe to repeat. A body has at most ${service.BODY_BYTES} bytes. The API only grows, so ignore fields that you do not know. The rules are in worker.md.`,
      license: { name: "MIT", identifier: "MIT" },
    },
    paths,
    components: {
      securitySchemes: {
        device: { type: "http", scheme: "bearer", description: "The token that the device signed up or joined with." },
        operator: { type: "http", scheme: "bearer", description: "The operator's secret." },
      },
      responses: { Refused },
      schemas: Object.fromEntries(Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1))),
    },
  };
}
