import { once } from 'node:events'
import { request, type IncomingMessage, type RequestOptions } from 'node:http'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { filesIn } from '../../bin/files.js'
import { portOf, serve } from '../../bin/serve.js'
import { folderWith } from './support'

const PAGE = '0123456789'.repeat(30)

/** Makes one request, and checks that the server still answers the next. */
async function ask(options: RequestOptions) {
  // Global packages are often installed under a folder whose name begins with a dot.
  const folder = folderWith({ '.app/index.html': PAGE, '.app/assets/a.js': '', 'outside.txt': 'private' })
  const server = await serve(filesIn(path.join(folder, '.app')), { port: 0, host: false })
  onTestFinished(() => void server.close().closeAllConnections())
  const sent = request({ host: '127.0.0.1', port: portOf(server), ...options }).end()
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  const body = await text(response)
  expect(await (await fetch(`http://127.0.0.1:${portOf(server)}/`)).text()).toBe(PAGE)
  expect(body).not.toContain(folder)
  return { status: response.statusCode, range: response.headers['content-range'], body }
}

it.each([
  ['bytes=0-0', 0, 0],
  ['bytes=-100', 200, 299],
  ['bytes=295-', 295, 299],
  ['bytes=290-9999', 290, 299],
])('gives the right bytes for %s', async (range, first, last) => {
  expect(await ask({ headers: { range } })).toEqual({
    status: 206,
    range: `bytes ${first}-${last}/300`,
    body: PAGE.slice(first, last + 1),
  })
})

it.each(['bytes=5-2', 'bytes=300-'])('refuses %s', async (range) => {
  expect(await ask({ headers: { range } })).toMatchObject({ status: 416, range: 'bytes */300' })
})

it.each(['lines=1-2', 'nonsense', 'bytes=0-1,5-6'])('gives the whole file for %s', async (range) => {
  expect(await ask({ headers: { range } })).toMatchObject({ status: 200, body: PAGE })
})

it.each([
  [{ path: '/%' }, 400],
  [{ path: '/a%00b' }, 400],
  [{ path: '/../outside.txt' }, 403],
  [{ path: '/%2e%2e/outside.txt' }, 403],
  [{ path: '/assets/' }, 404],
  [{ path: '/index.html/more' }, 404],
  [{ path: `/${'a'.repeat(5000)}` }, 404],
  [{ path: '/assets/a.js', headers: { range: 'bytes=0-' } }, 416],
  [{ method: 'POST' }, 405],
  [{ method: 'HEAD' }, 200],
])('answers an odd request (%#) and carries on', async (options, status) => {
  expect((await ask(options)).status).toBe(status)
})
