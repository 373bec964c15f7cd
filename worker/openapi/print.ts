// `npm run openapi` formats this output and saves it as docs/openapi.json.
import { openApiDocument } from "./document.ts";

console.log(JSON.stringify(openApiDocument()));
