import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

const SUB_PATH = '/some/folder';

/** Serves a built site from a sub-path, on a free port of this machine. */
export async function serveSite(folder = 'dist') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}

/** Each test has its own server, and fails on any uncaught error in its page. */
export const test = base.extend({
  site: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const site = await serveSite();
    await use(site);
    site.stop();
    expect(errors).toEqual([]);
  },
  /** The home screen after one visit, with the server stopped. */
  offlinePage: async ({ page, site }, use) => {
    await page.goto(site.url);
    await expect(page.getByText('Ready offline')).toBeVisible();
    site.stop();
    await use(page);
  },
});

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
