export const VERSION = '0.2.0'
export const HTBP_VERSION = '0.1'
