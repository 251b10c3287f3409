const orders = Array.from({ length: 1000 }, (_, id) => ({
  id,
  status: 'shipped',
  note: `some words about order ${id * 7919}`,
  items: [{ sku: 'A-1', quantity: 2 }],
}))

/** About 100 KB of small records. */
export const LARGE_REPLY = JSON.stringify({ orders })

/** About 80 KB in 5,000 items, each of which the tools' schema checks. */
export const LARGE_ARGUMENTS = JSON.stringify({
  id: 7,
  tags: Array.from({ length: 5000 }, (_, at) => `tag-${at}-é文`),
})
