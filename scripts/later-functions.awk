# Reads a program's function sizes and then its text, and prints the functions that the first tree cannot reach.
# The walk starts from the exports and from all that is called through the table, and stops at a later feature.

function is_later(name) { return name ~ later && name !~ except && size[name] >= fewest }

# The first crate in a mangled name is the one whose code it is.
function is_ours(name) { return match(name, /Cs[0-9A-Za-z]+_[0-9]+[a-z]+/) && substr(name, RSTART, RLENGTH) ~ /minimax$/ }

function reach(name) { if (!(name in reached)) { reached[name]; queue[last++] = name } }

function bare(word) { gsub(/^\$|\)+$/, "", word); return word }

BEGIN { last = 0 }
/^func:/ { name = $2 }
/binary-bytes/ && name != "" { size[name] = $3; name = "" }
/^ \(elem/ { for (i = 1; i <= NF; i++) if ($i ~ /^\$/ && !is_later(bare($i))) reach(bare($i)) }
/^ \((export|start)/ { reach(bare($NF)) }
/^ \(func/ { caller = bare($2) }
$1 == "(call" || $1 == "(return_call" { calls[caller] = calls[caller] " " bare($2) }

END {
  for (next_one = 0; next_one < last; next_one++) {
    count = split(calls[queue[next_one]], callees, " ")
    for (i = 1; i <= count; i++) if (!(is_later(callees[i]) && is_ours(callees[i]))) reach(callees[i])
  }
  for (name in size) if (!(name in reached)) print name
}
