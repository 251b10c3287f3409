import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from './button.tsx'

function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false)
  // Browsers keep the clipboard from a page that came over plain HTTP. The text can still be selected.
  if (!navigator.clipboard) return null
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text)
    setCopied(true)
    setTimeout(setCopied, 1500, false)
  }
  return (
    <Button
      tone="quiet"
      icon={copied ? Check : Copy}
      label={copied ? 'Copied' : `Copy ${label}`}
      onClick={copy}
    />
  )
}

/** Text to copy. `children` is the same text, coloured. */
export function Code({
  text,
  label,
  children = text,
}: {
  text: string
  label: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <pre tabIndex={0}>{children}</pre>
      <CopyButton text={text} label={label} />
    </div>
  )
}
