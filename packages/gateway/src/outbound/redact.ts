import { isObject } from '@tool-bridge/core/json'

/** JSON's escapes at any depth of quoting, and those of URLs and HTML. */
const ESCAPE = /(?<!\\)\\+(?:\/|u([\da-f]{4}))|%([2-7][\da-f])|&#x([\da-f]{2});|&#(\d{2,3});/gi

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }

/** Text with its optional escapes spelt out. JSON stays JSON. */
const unescaped = (text: string): string =>
  text.replace(ESCAPE, (whole, unit, percent, hex, decimal) => {
    const code = decimal ? Number(decimal) : Number.parseInt(unit ?? percent ?? hex ?? '2f', 16)
    const character = String.fromCharCode(code)
    return code < 0x20 || '"\\'.includes(character) ? whole : character
  })

const without = (text: string, forms: string[]): string =>
  forms.reduce((rest, form) => (form.length < 4 ? rest : rest.replaceAll(form, '[redacted]')), text)

function spellingsOf(secret: string): string[] {
  const inUrl = encodeURIComponent(secret)
  const inHtml = secret.replace(/[&<>"]/g, (character) => `&${ENTITIES[character]};`)
  return [secret, JSON.stringify(secret).slice(1, -1), inUrl, inUrl.replaceAll('%20', '+'), inHtml]
}

/** Works out the spellings once, for any number of texts. */
function redactor(secrets: readonly string[]): (text: string) => string {
  if (secrets.length === 0) return (text) => text
  const forms = secrets.flatMap(spellingsOf)
  const plainForms = [...forms, ...forms.map(unescaped)]
  return (text) => {
    const redacted = without(text, forms)
    // Encoders differ in what they escape: PHP writes "\/", and Gson "\u003d". Their text is respelt only to hide a secret.
    const plain = unescaped(redacted)
    const further = without(plain, plainForms)
    return further === plain ? redacted : further
  }
}

/** Takes credentials out of upstream text that is about to go into an error. */
export const redact = (text: string, secrets: readonly string[]): string => redactor(secrets)(text)

/** A shorter secret could be one of the names that give a message its meaning. */
const NAME_LENGTH = 12

/** As `redact`, for parsed JSON. A number that is a secret becomes text. */
export function redactValue<T>(whole: T, secrets: readonly string[]): T {
  const inText = redactor(secrets)
  const inName = redactor(secrets.filter(({ length }) => length >= NAME_LENGTH))
  const clean = (_: string, value: unknown): unknown => {
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([name, member]) => [inName(name), member]))
    if (typeof value === 'number') return secrets.includes(String(value)) ? inText(String(value)) : value
    return typeof value === 'string' ? inText(value) : value
  }
  return JSON.parse(JSON.stringify(whole, clean))
}
