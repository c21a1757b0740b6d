import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { filesIn } from '../../bin/files.js'
import { parseOptions } from '../../bin/options.js'
import { portOf, serve } from '../../bin/serve.js'
import { folderWith } from './support'

const COMMAND = 'bin/farkle-table.js'
const built = () => folderWith({ 'index.html': '<h1>Farkle</h1>', 'sw.js': '// worker' })
const envFor = (dist: string) => ({ ...process.env, FARKLE_DIST: dist })
const runCommand = (args: string[], dist = built()) =>
  spawnSync(process.execPath, [COMMAND, ...args], { env: envFor(dist), encoding: 'utf8', timeout: 120_000 })

it('serves the app at the address that it prints', async () => {
  const child = spawn(process.execPath, [COMMAND, '--port', '0'], { env: envFor(built()) })
  onTestFinished(() => void child.kill())
  const [printed] = await once(child.stdout, 'data')
  const [url = ''] = /http:\S+/.exec(String(printed)) ?? []
  expect(await (await fetch(url)).text()).toBe('<h1>Farkle</h1>')
  const { headers } = await fetch(`${url}sw.js`)
  expect(headers.get('content-type')).toContain('javascript')
  expect(headers.get('cache-control')).toBe('no-cache')
  expect((await fetch(`${url}gone.js`)).status).toBe(404)
})

it('keeps to loopback unless asked, and names a port in use', async () => {
  expect(parseOptions([])).toEqual({ port: 4173, host: false, help: false })
  expect(parseOptions(['--host'])).toMatchObject({ host: true })
  const server = await serve(filesIn(built()), { port: 0, host: false })
  onTestFinished(() => void server.close())
  expect(server.address()).toMatchObject({ address: '127.0.0.1' })
  const { status, stderr } = runCommand(['--port', String(portOf(server))])
  expect(stderr).toContain(`Port ${portOf(server)} is in use`)
  expect(status).toBe(1)
})

it('explains itself', () => {
  expect(runCommand(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') })
})

it.each([
  [['--port', 'abc'], 'not "abc"'],
  [['--port', '70000'], 'not "70000"'],
  [['--port'], 'argument missing'],
  [['--prot', '1'], "Unknown option '--prot'"],
])('refuses %j', (args, reason) => {
  expect(runCommand(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) })
})

it('says when nothing has been built', () => {
  expect(runCommand([], folderWith({}))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm run build'),
  })
})
