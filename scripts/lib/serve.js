// Serves dist/ as it is, on $PORT or a free port, until interrupted.
import { serveSite } from "./server.js";

try {
  const { url } = await serveSite({ base: "/", port: Number(process.env.PORT ?? 0) });
  console.log(`Maximin is at ${url}`);
} catch (error) {
  console.error(`Cannot serve the site: ${error}\nSet PORT to a free port, or unset it to have one chosen.`);
  process.exitCode = 1;
}
