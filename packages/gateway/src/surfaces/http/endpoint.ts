import type { Eventually } from '../../eventually.ts'
import type { Call } from '../../pipeline/call.ts'

/** A request to `/<path>/~<name>/<rest>`. */
export interface ControlRequest {
  request: Request
  url: string
  /** What comes before the endpoint's name, as the caller wrote it. */
  path: string
  /** What follows the endpoint's name, without the slash. */
  rest: string
  /** The query string, without the question mark. */
  query: string
}

type Handler = (call: Call, control: ControlRequest) => Eventually<Response>

/** A control endpoint's handlers by method. HEAD is served by GET. */
export interface Endpoint extends Partial<Record<'GET' | 'POST' | 'PUT' | 'DELETE', Handler>> {
  /** More path may follow its name. */
  nested?: true
}
