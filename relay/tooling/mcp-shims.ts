// Stands in for the MCP SDK's Node shims in the bundle, to leave out 150 KB of JSON Schema validator.
export { default as process } from "node:process";

/** The SDK uses one only for elicitation and `fromJsonSchema`. Our tools are checked by zod. */
export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This build has no JSON Schema validator. See relay/tooling/mcp-shims.ts.");
  }
}
