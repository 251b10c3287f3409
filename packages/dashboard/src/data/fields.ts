import { useState } from 'react'

export type Bind<Values> = <Name extends keyof Values>(
  name: Name,
) => { value: Values[Name]; onChange(value: Values[Name]): void }

/** The values of a form, and the props that tie a control to one of them. */
export function useFields<Values extends object>(initial: Values): [Values, Bind<Values>] {
  const [values, setValues] = useState(initial)
  return [
    values,
    (name) => ({ value: values[name], onChange: (value) => setValues((now) => ({ ...now, [name]: value })) }),
  ]
}

/** The `expected` of an update: the fields that `patch` changes, as they were when the form was filled in. */
export function asRead<T extends object>(read: T, patch: object): Record<string, unknown> {
  return Object.fromEntries(Object.keys(patch).map((name) => [name, read[name as keyof T] ?? null]))
}

/** The items of a text that separates them by commas or lines, or `undefined` if it has none. */
export function itemsOf(text: string): string[] | undefined {
  const items = text.split(/[,\n]/).flatMap((item) => item.trim() || [])
  return items.length > 0 ? items : undefined
}
