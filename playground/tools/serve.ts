// Serves dist/ to this machine alone, on PORT or else on a free port from 8000 up.
import { context } from "esbuild";

const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", ...wanted });
console.log(`The playground is at http://127.0.0.1:${port}/ until you press Ctrl-C.`);
