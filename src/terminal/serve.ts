import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { type Command, codeOf, Failure, messageOf, readFlags, UsageError, wholeNumber } from './command.ts';
import { say, styled } from './output.ts';

/** Saved games belong to the address, so the port never changes by itself. */
const PORT = 7246;
const LAST_PORT = 65_535;
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** This file is built into lib/, beside dist/. */
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

function siteListener(): RequestListener {
  const files = sirv(SITE, {
    // Looks at the disk for each request, so the site can be rebuilt or upgraded under a running server.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only names in assets/ change with their contents. A cached page or worker would hold back an update.
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // Nothing here is big enough to fetch in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}

function whyNotListening(error: unknown, port: number, host: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use, perhaps by Rainy Day itself. Stop what is using it, or choose another with --port. Saved games belong to the address, so another port starts with none.`;
    case 'EACCES':
      return `You do not have permission to use port ${port}. Choose another with --port.`;
    default:
      return `The app cannot be served on “${host}” (${messageOf(error)}). --host takes an address of this machine.`;
  }
}

/** Serves the built app until Ctrl-C, and gives its address. */
export async function serveSite(port: number = PORT, host: string = LOOPBACK): Promise<string> {
  if (!existsSync(join(SITE, 'index.html'))) throw new Failure('The app has not been built. Run “npm run build”.');
  const server = createServer(siteListener());
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new Failure(whyNotListening(error, port, host));
  });
  process.once('SIGINT', () => server.close().closeAllConnections());

  const bound = server.address();
  const name = [LOOPBACK, ...EVERY_ADDRESS].includes(host) ? 'localhost' : host;
  const address = `http://${isIPv6(name) ? `[${name}]` : name}:${typeof bound === 'object' ? bound?.port : port}/`;
  say('Rainy Day is at ', styled(address, 'bold'));
  if (EVERY_ADDRESS.includes(host)) say('Other devices on your network can reach it too, on the same port.');
  say('Press Ctrl-C to stop.');
  return address;
}

export const serve: Command = {
  name: 'serve',
  summary: 'Serve the app for a browser',
  help: `Usage: rainy-day serve [--port N] [--host H]

Serves the app and prints its address. Saved games belong to the address,
so keep to one port.

  --port N   The port (${PORT}), or 0 for any free one
  --host H   The address to listen on (${LOOPBACK}: this machine only)`,
  async run(args) {
    const { values } = readFlags(args, { port: { type: 'string' }, host: { type: 'string' } });
    const port = values.port === undefined ? PORT : wholeNumber('--port', values.port);
    if (port > LAST_PORT) throw new UsageError(`--port takes a number up to ${LAST_PORT}, not ${values.port}.`);
    // Node would take an empty host to mean every address.
    if (values.host?.trim() === '') throw new UsageError('--host takes a name or an address.');
    await serveSite(port, values.host);
  },
};
