import type { AuditFilter, AuditTally } from '@tool-bridge/core/commands/audit'
import type { ReactNode } from 'react'
import { useQuery } from '../data/query.ts'
import { Notice } from '../ui/notice.tsx'
import { Loaded } from '../ui/states.tsx'
import { type Column, Table } from '../ui/table.tsx'
import { count } from '../ui/time.tsx'
import { Chart } from './chart.tsx'
import { formatMs, HOUR_MS } from './time.ts'

const BUSIEST = 5
const figure = (number: number): string => number.toLocaleString('en')
const TALLIES: Column<AuditTally>[] = [
  { title: 'Calls', look: 'number', cell: (row) => figure(row.count) },
  {
    title: 'Errors',
    look: 'number',
    cell: ({ errors }) => <span className={errors > 0 ? 'fault' : 'muted'}>{figure(errors)}</span>,
  },
  { title: 'p95', look: 'minor number', cell: ({ latencyMs }) => formatMs(latencyMs.p95) },
]

export function Summary({ filter, hours }: { filter: AuditFilter; hours: number }): ReactNode {
  const query = useQuery(['stats', filter], (client) => client.system.audit.stats(filter), {
    keepPreviousData: true,
  })
  return (
    <Loaded query={query}>
      {(stats) => {
        const byHour = new Map(stats.byHour.map((tally) => [Date.parse(tally.hour), tally]))
        const series = (pick: (tally: AuditTally) => number): { at: number; value: number }[] =>
          Array.from({ length: hours }, (_, index) => {
            const at = Date.parse(filter.since as string) + index * HOUR_MS
            const tally = byHour.get(at)
            return { at, value: tally ? pick(tally) : 0 }
          })
        return (
          <div className="stack">
            {stats.dropped > 0 && (
              <Notice tone="warn">{count(stats.dropped, 'record')} could not be stored.</Notice>
            )}
            <div className="columns">
              <Chart
                title="Calls"
                tone="info"
                total={figure(stats.count)}
                points={series((tally) => tally.count)}
                format={figure}
              />
              <Chart
                title="Errors"
                tone="bad"
                total={figure(stats.errors)}
                points={series((tally) => tally.errors)}
                format={figure}
              />
              <Chart
                title="Latency, p95"
                tone="good"
                total={formatMs(stats.latencyMs.p95)}
                points={series((tally) => tally.latencyMs.p95)}
                format={formatMs}
              />
            </div>
            <div className="columns wide">
              <Table
                rows={stats.byPath.slice(0, BUSIEST)}
                keyOf={({ path }) => path}
                columns={[{ title: 'Busiest commands', cell: ({ path }) => <code>{path}</code> }, ...TALLIES]}
                empty={null}
              />
              <Table
                rows={stats.byKey.slice(0, BUSIEST)}
                keyOf={({ keyId }) => keyId ?? ''}
                columns={[{ title: 'Busiest keys', cell: ({ owner }) => owner ?? 'Unknown key' }, ...TALLIES]}
                empty={null}
              />
            </div>
          </div>
        )
      }}
    </Loaded>
  )
}
