import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var t={name:"hashproof",version:"0.1.0",description:"Regression tests for perceptual image hashes: a GitHub Action, CLI and library.",keywords:["perceptual-hash","image-similarity","pdq","phash","neur\
alhash","onnx","regression-testing","github-action"],license:"MIT",type:"module",engines:{node:">=20.19"},bin:{hashproof:"dist/cli.js"},exports:{".":{types:"./dist/types/index.d.ts",default:"./dist/in\
dex.js"},"./schemas/*":"./schemas/*","./package.json":"./package.json"},files:["dist","schemas"],scripts:{bundle:"tsx scripts/bundle.ts",generate:"tsx scripts/generate.ts",gallery:"tsx scripts/gallery\
.ts",lint:"biome ci --error-on-warnings . && tsc && tsc -p src/report/html/page && tsx scripts/check-layers.ts",format:"biome check --write .",test:"vitest run --project unit --project e2e","test:unit":"\
vitest run --project unit","test:e2e":"vitest run --project e2e","test:external":"vitest run --project external",bench:"tsx bench/workloads.ts"},dependencies:{sharp:"0.35.6",typebox:"1.4.9"},devDependencies:{
"@actions/cache":"^6.3.0","@actions/core":"^3.0.1","@actions/github":"^9.1.1","@biomejs/biome":"^2.6.12","@octokit/plugin-retry":"^8.1.1","@octokit/plugin-throttling":"^11.0.5","@petamoriken/float16":"\
^3.9.3","@stdlib/math-base-special-betainc":"^0.2.3","@stdlib/stats-base-dists-beta-quantile":"^0.2.3","@stdlib/stats-base-dists-binomial-cdf":"^0.2.3","@stdlib/stats-base-dists-normal-quantile":"^0.3\
.1","@stdlib/stats-base-dists-t-cdf":"^0.2.3","@types/cli-progress":"^3.11.6","@types/node":"^20.19.43","@types/opentype.js":"^1.3.10","@types/papaparse":"^5.5.3",ajv:"^8.21.0",assemblyscript:"^0.28.2\
0","axe-core":"^4.14.1","blockhash-core":"^0.1.0","bmp-ts":"^1.2.0","chart.js":"^4.6.4","cli-progress":"^3.12.0",commander:"^14.0.3","env-paths":"^4.0.0","es-toolkit":"^1.54.0",esbuild:"^0.28.2",execa:"\
^9.6.1","fast-check":"^4.11.1","fastest-levenshtein":"^1.0.16","libheif-js":"1.23.7","lru-cache":"^11.6.9","markdown-table":"^3.1.0",micromark:"^4.0.3","micromark-extension-gfm":"^3.0.0",npyjs:"^1.2.0",
"onnxruntime-node":"1.31.1","opentype.js":"^2.0.2","p-limit":"^7.3.3","p-retry":"^7.1.1","p-timeout":"^7.0.2",papaparse:"^5.7.2",pbf:"^5.2.1",picocolors:"^1.1.1","playwright-core":"1.64.1",preact:"^11\
.3.0",saxes:"^6.0.0","signal-exit":"^4.1.0",tinyglobby:"^0.2.17",tsx:"^4.23.18",typescript:"^7.1.2",undici:"^7.30.5",vitest:"^4.1.12",yaml:"^2.9.1"}};export{t as a};
