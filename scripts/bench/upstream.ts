import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { LARGE_REPLY } from './large-bodies.ts'

const isLarge = process.argv[2] === 'large'
const order = { id: 7, status: 'shipped', items: [{ sku: 'A-1', quantity: 2 }] }
const body = isLarge ? Buffer.from(LARGE_REPLY) : JSON.stringify(order)
// Few servers state the length of a large reply.
const headers = { 'content-type': 'application/json', ...(!isLarge && { 'content-length': body.length }) }
const server = createServer((request, response) =>
  request.resume().on('end', () => response.writeHead(200, headers).end(body)),
)
server.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
)
process.on('disconnect', () => process.exit())
