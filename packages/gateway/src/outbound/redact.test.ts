import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { redact, redactValue } from './redact.ts'

const SECRET = 'wJal/K7M+bPx=='

test.each([
  ['PHP', String.raw`wJal\/K7M+bPx==`],
  ['Gson', String.raw`wJal/K7M+bPx\u003d\u003d`],
  ['.NET', String.raw`wJal/K7M\u002BbPx==`],
  ['JSON within JSON', String.raw`wJal\\\/K7M+bPx==`],
  ['a URL that keeps its slashes', 'wJal/K7M%2bbPx%3D%3D'],
  ['HTML', 'wJal&#x2F;K7M&#43;bPx&#x3D;&#x3D;'],
])('a secret is found as %s writes it', (_, spelling) => {
  expect(redact(`{"error":"bad key ${spelling}"}`, [SECRET])).toBe('{"error":"bad key [redacted]"}')
})

test.each(['p&amp;ss w0rd&lt;&#39;&gt;', 'p%26ss+w0rd%3C%27%3E'])('a password is found as %s', (spelling) => {
  expect(redact(spelling, ["p&ss w0rd<'>"])).toBe('[redacted]')
})

test('a value loses a secret that is a name or a number, and keeps its shape', () => {
  const value = { type: 'a type', data: [{ [SECRET]: 99887766, at: 1 }] }
  expect(redactValue(value, [SECRET, '99887766', 'type'])).toEqual({
    type: 'a [redacted]',
    data: [{ '[redacted]': '[redacted]', at: 1 }],
  })
})

test('text without a secret keeps its spelling', () => {
  const text = String.raw`C:\u0041\/%41 &#65;`
  expect(redact(text, [SECRET])).toBe(text)
})

test('JSON stays JSON and loses the secret, whichever of its characters are escaped', async () => {
  const token = fc.stringMatching(/^[A-Z]{4}[\w/+=%&<é]{4,30}$/)
  const around = fc.array(fc.constantFrom('\\', '"', '/', 'u0041', '%22', '%5c', '&#10;', '\n', ' '))
  await fc.assert(
    fc.property(token, around, fc.array(fc.boolean(), { minLength: 34 }), (secret, pieces, escapes) => {
      const spelt = [...secret].map((character, at) =>
        escapes[at] ? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}` : character,
      )
      const json = `[${JSON.stringify(pieces.join(''))},"${spelt.join('')}"]`
      expect(JSON.parse(redact(json, [secret]))[1]).toBe('[redacted]')
    }),
    { seed: 1, numRuns: 1000 },
  )
})
