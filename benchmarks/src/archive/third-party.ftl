# Third-party software

This archive holds the software below, unchanged and under its own licences. ASM and JSpecify are
inside `lib/inlay.jar`. The others are the jars in `lib/benchmarks/lib`, which only the benchmark
commands use.

Copyright notices and licence texts are in each jar, or in its source jar in the `sources` folder here.
If that has none, the source code is at the project's home. ASM is copyright INRIA, France Telecom.

| Software | Licence | Home |
|---|---|---|
<#list dependencyMap as entry>
<#assign project = entry.getKey()>
| `${project.groupId}:${project.artifactId}:${project.version}` | <#list project.licenses as licence><#if licence.url??>[${licence.name}](${licence.url})<#else>${licence.name}</#if><#sep>, </#list> | ${project.url!""} |
</#list>
