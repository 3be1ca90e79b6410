# Reads Doxygen's XML, prints each public name that has no comment, and fails if there is one.
# Doxygen's own warnings pass over concepts, empty classes and whole namespaces, and ask for a comment on each overload.

function attribute(key) {
  return match($0, " " key "=\"[^\"]*\"") ? substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 4) : ""
}

function content(text) {
  text = $0
  gsub(/^ *<[^>]*>|<[^>]*> *$/, "", text)
  return text
}

# Operators, destructors, constructors and deduction guides add no name, and the standard says what the others mean.
function needs_comment(member) {
  return member !~ /^(operator($|[^A-Za-z0-9_])|~)/ && scope !~ "::" member "$" &&
    member !~ /^(begin|end|(const_)?iterator|iterator_(category|concept)|pointer|reference)$/ &&
    member !~ /^(value|difference|size|promise)_type$/
}

function record(full_name, has_comment) {
  if (has_comment) commented[full_name] = 1
  if (!(full_name in place)) place[full_name] = attribute("file") ":" attribute("line")
}

/<compounddef / {
  kind = attribute("kind")
  is_public = attribute("prot") != "private" && kind !~ /^(dir|page)$/
  scope_has_text = 0
}
/<compoundname>/ {
  scope = kind == "file" ? "" : content()
  # A specialisation means what its template does.
  if (scope ~ /&lt;/) is_public = 0
}
!is_public { next }

/<memberdef / {
  in_member = 1
  is_wanted = attribute("prot") != "private"
  name = ""
  has_text = 0
}
in_member && /<definition>friend (class|struct) / { is_wanted = 0 }
in_member && name == "" && /<name>/ { name = content() }

# An enumeration's comment may speak for its enumerators.
/<enumvalue /, /<\/enumvalue>/ { next }

/<para>/ {
  if (in_member) has_text = 1
  else scope_has_text = 1
}
/<location / {
  if (!in_member && kind != "file") record(scope, scope_has_text)
  if (in_member && is_wanted && needs_comment(name)) record(scope "::" name, has_text)
}
/<\/memberdef>/ { in_member = 0 }

END {
  for (name in place) {
    if (name in commented) continue
    print "lib/include/" place[name] ": " name " has no comment" | "sort -t: -k1,1 -k2,2n"
    status = 1
  }
  exit status
}
