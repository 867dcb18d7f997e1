creature:
  note: >-
    Each threat is that of one creature, or one swarm, to a party of four or five capable, armed
    travellers. **Slight:** no match for any of them, but it can cost goods, time or health.
    **Moderate:** a match for one of them. **Serious:** a match for two or three. **Deadly:** a match
    for the whole party, and someone may die. **Overwhelming:** only a plan or an army will beat it.
    Two or three together count as one step worse.
  missing: Judge its threat from the description.
  fields:
    threat:
      choices:
        slight: ●○○○○ Slight threat
        moderate: ●●○○○ Moderate threat
        serious: ●●●○○ Serious threat
        deadly: ●●●●○ Deadly threat
        overwhelming: ●●●●● Overwhelming threat
    behaviour: text
    weakness: text
    see: text
  lines:
    - {bold: yes, parts: "{threat}"}
    - {indent: no, parts: ["{behaviour}", "**Weakness:** {weakness}"]}
    - "{book_see} {see}"
