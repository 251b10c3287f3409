// The built Worker, which tells in a header how long it took apart from waiting for KV and for the upstream.
import worker from '../../../packages/worker/dist/worker.js'

export * from '../../../packages/worker/dist/worker.js'

type Binding = Record<string, (...args: unknown[]) => unknown>
type Env = Record<string, Binding>

let waitedMs = 0
let watchedEnv: Env | undefined

function watched(binding: Binding, method: string): Binding {
  async function timed(...args: unknown[]): Promise<unknown> {
    const start = performance.now()
    const result = await binding[method]?.(...args)
    waitedMs += performance.now() - start
    return result
  }
  return new Proxy(binding, {
    get: (_, name: string) => (name === method ? timed : binding[name]?.bind(binding)),
  })
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    watchedEnv ??= {
      ...env,
      TB_KV: watched(env.TB_KV as Binding, 'get'),
      TB_LOCAL_NETWORK: watched(env.TB_LOCAL_NETWORK as Binding, 'fetch'),
    }
    const start = performance.now() - waitedMs
    const response: Response = await worker.fetch(request, watchedEnv)
    response.headers.set('x-own-ms', String(performance.now() - waitedMs - start))
    return response
  },
}
