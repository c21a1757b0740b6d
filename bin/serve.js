import { once } from 'node:events'
import { createServer } from 'node:http'
import { networkInterfaces } from 'node:os'

/**
 * @param {import('node:http').RequestListener} answer
 * @param {{ port: number, host: boolean }} options
 * @returns {Promise<import('node:http').Server>}
 */
export async function serve(answer, { port, host }) {
  const server = createServer(answer)
  await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening')
  return server
}

/** @param {{ address(): unknown }} server */
export function portOf(server) {
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port
}

export function networkAddresses() {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}
