/** JSON's escapes at any depth of quoting, and those of URLs and HTML. */
const ESCAPE = /(?<!\\)\\+(?:\/|u([\da-f]{4}))|%([2-7][\da-f])|&#x([\da-f]{2});|&#(\d{2,3});/gi

/** Text with its optional escapes spelt out. JSON stays JSON. */
const unescaped = (text: string): string =>
  text.replace(ESCAPE, (whole, unit, percent, hex, decimal) => {
    const code = decimal ? Number(decimal) : Number.parseInt(unit ?? percent ?? hex ?? '2f', 16)
    const character = String.fromCharCode(code)
    return code < 0x20 || '"\\'.includes(character) ? whole : character
  })

const without = (text: string, forms: string[]): string =>
  forms.reduce((rest, form) => (form.length < 4 ? rest : rest.replaceAll(form, '[redacted]')), text)

/** Takes credentials out of upstream text that is about to go into an error. */
export function redact(text: string, secrets: readonly string[]): string {
  if (secrets.length === 0) return text
  const forms = secrets.flatMap((secret) => [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret),
  ])
  const redacted = without(text, forms)
  // Encoders differ in what they escape: PHP writes "\/", and Gson "\u003d". Their text is respelt only to hide a secret.
  const plain = unescaped(redacted)
  const further = without(plain, [...forms, ...forms.map(unescaped)])
  return further === plain ? redacted : further
}
