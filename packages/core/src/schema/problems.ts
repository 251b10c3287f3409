import { invalid, type TbError } from '../errors.ts'
import { clip } from '../text.ts'

/** One reason why a value does not fit its schema. */
export interface Problem {
  path: readonly PropertyKey[]
  message: string
}

/** How many problems an error names. A check may stop once it has found more. */
export const SHOWN_PROBLEMS = 20

function fieldName(path: Problem['path']): string {
  return path.reduce<string>(
    (name, step) =>
      /^\d+$/.test(String(step)) ? `${name}[${String(step)}]` : `${name}${name && '.'}${String(step)}`,
    '',
  )
}

export function describeProblems(problems: readonly Problem[]): string {
  const lines = problems
    .slice(0, SHOWN_PROBLEMS)
    .map(({ path, message }) => clip(path.length > 0 ? `${fieldName(path)}: ${message}` : message, 300))
  if (problems.length > SHOWN_PROBLEMS) lines.push('and more')
  return [...new Set(lines)].join('; ')
}

/** An error that names each bad field. `what` is, for example, "arguments". */
export function problemsError(what: string, problems: readonly Problem[], hint?: string): TbError {
  return invalid(`invalid ${what}: ${describeProblems(problems)}`, { hint })
}
