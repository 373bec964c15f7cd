// Stands in for the MCP SDK's Node shims in the bundle. Its other JSON Schema validator is 130 KB smaller than ajv,
// and our tools are checked by zod in any case.
export { default as process } from "node:process";
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
