// The API as an OpenAPI 3.1 document. The Worker itself never loads this.
import * as z from "zod";
import {
  type CreateDocumentOptions,
  createDocument,
  type ZodOpenApiContentObject,
  type ZodOpenApiPathsObject,
} from "zod-openapi";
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
import { DEVICE_ROUTES, NEWCOMER_ROUTES, OPERATOR_ROUTES, PUBLIC_ROUTES, type Route } from "../routes.ts";

/** A schema that worker/api exports is a component, under the same name. */
const SCHEMAS = [account, card, memory, past, publicCards, run, service, settings, spiretalk, sync, talk]
  .flatMap((exports) => Object.entries(exports))
  .flatMap(([name, value]) => (value instanceof z.ZodType ? [[name, value] as const] : []));

const OPTIONS: CreateDocumentOptions = {
  override({ jsonSchema }) {
    // The API only grows, so a later answer may have more fields.
    if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    // zod gives every whole number these bounds, which only lengthen the document.
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    if (jsonSchema.format === "uuid") delete jsonSchema.pattern;
  },
};

const json = (schema: z.ZodType): { content: ZodOpenApiContentObject } => ({
  content: { "application/json": { schema } },
});

function allPaths(): ZodOpenApiPathsObject {
  const paths: ZodOpenApiPathsObject = {};
  function add(routes: Record<string, Omit<Route, "service">>, prefix: string, key?: string): void {
    for (const [name, { summary, takes, gives }] of Object.entries(routes)) {
      const [method = "", path = ""] = name.toLowerCase().split(" ");
      const operation = {
        operationId: method + path.replace(/[/-](\w)/g, (_all, letter: string) => letter.toUpperCase()),
        summary,
        security: key ? [{ [key]: [] }] : [],
        ...(method === "get"
          ? { requestParams: { query: takes } }
          : { requestBody: { required: true, ...json(takes) } }),
        responses: {
          200: { description: "Done.", ...json(gives) },
          default: { $ref: "#/components/responses/Refused" },
        },
      };
      paths[prefix + path] = { ...paths[prefix + path], [method]: operation };
    }
  }
  add(
    { "GET /health": { summary: "Say that this is a spirelink Worker", takes: z.object(), gives: service.Health } },
    "",
  );
  add({ ...NEWCOMER_ROUTES, ...PUBLIC_ROUTES }, service.API);
  add(DEVICE_ROUTES, service.API, "device");
  add(OPERATOR_ROUTES, service.API, "operator");
  return paths;
}

export const openApiDocument = (): object =>
  createDocument(
    {
      openapi: "3.1.0",
      info: {
        title: "The spirelink Worker",
        version: service.API.replace("/api/v", ""),
        description: `Every request is safe to repeat. A body has at most ${service.BODY_BYTES} bytes. The API only grows, so ignore fields that you do not know. The rules are in reference/api.md.`,
        license: { name: "MIT", identifier: "MIT" },
      },
      paths: allPaths(),
      components: {
        securitySchemes: {
          device: {
            type: "http",
            scheme: "bearer",
            description: "The token that the device signed up or joined with.",
          },
          operator: { type: "http", scheme: "bearer", description: "The operator's secret." },
        },
        responses: {
          Refused: {
            description: "The code is for programs, and the message for the player. reference/api.md lists the codes.",
            ...json(service.Refused),
          },
        },
        schemas: Object.fromEntries(SCHEMAS),
      },
    },
    OPTIONS,
  );
