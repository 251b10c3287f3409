import type { ReactNode } from 'react'

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const
const words = new Intl.RelativeTimeFormat('en', { style: 'narrow' })

function relative(at: string): string {
  const seconds = (Date.parse(at) - Date.now()) / 1000
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.98) ?? []
  return unit && size ? words.format(Math.round(seconds / size), unit) : 'just now'
}

export function Time({ at }: { at: string | undefined }): ReactNode {
  if (!at) return <span className="muted">–</span>
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {relative(at)}
    </time>
  )
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`
