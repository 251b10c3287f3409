import type { Feature } from '../feature.ts'
import { approvalBuiltin } from './approvals/builtin.ts'
import { approvalRequests } from './approvals/requests.ts'
import { refuseHeldMount } from './approvals/rules.ts'
import { approvalStep } from './approvals/step.ts'
import { auditBuiltin } from './audit/builtin.ts'
import { noteCommitted, tellChanges } from './audit/changes.ts'
import { auditObserver } from './audit/observer.ts'
import { auditTrail } from './audit/trail.ts'
import { backupBuiltin } from './backup/builtin.ts'
import { restoreSessions } from './backup/session.ts'
import { meters } from './budgets/meter.ts'
import { budgetStep } from './budgets/step.ts'
import { idempotentReplies } from './idempotency/replies.ts'
import { idempotencyStep } from './idempotency/step.ts'
import { pinBuiltin } from './pinning/builtin.ts'
import { weighOffer } from './pinning/offer.ts'

export const control: Feature = {
  builtins: [auditBuiltin, approvalBuiltin, pinBuiltin, backupBuiltin],
  services: [auditTrail, meters, approvalRequests, idempotentReplies, restoreSessions],
  observer: auditObserver,
  // A replay needs no second approval, and neither a replay nor a held call spends the budget.
  steps: [idempotencyStep, approvalStep, budgetStep],
  screenInternalMount: refuseHeldMount,
  reviewTools: weighOffer,
  beforeCommit: tellChanges,
  afterCommit: noteCommitted,
}
