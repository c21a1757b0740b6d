/** The version in package.json, or FARKLE_VERSION where the build was given one. */
declare const __APP_VERSION__: string
