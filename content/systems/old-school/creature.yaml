creature:
  note: >-
    Hit dice are d8s, with average hit points after them; each star is a special ability that earns
    more experience. Square brackets hold the ascending AC and the attack bonus. The five saves are
    against death or poison, wands, paralysis or stone, breath, and spells. A creature makes all the
    attacks that "and" joins, and chooses at an "or". Movement is in feet a turn, then a round.
  missing: Use the statistics of a similar creature.
  fields:
    hd: number
    hp: {type: number, from: hd, times: 4.5}
    ac: number
    ascending_ac: {type: number, from: ac, times: -1, plus: 19}
    attacks: text
    attack_bonus:
      type: number
      from: hd
      table: {
        0: +0, 1+1: +1, 2+1: +2, 3+1: +3, 4+1: +4, 5+1: +5, 6+1: +6, 7+1: +7, 9+1: +8, 11+1: +9,
        13+1: +10, 15+1: +11, 17+1: +12, 19+1: +13,
      }
    thac0: {type: number, from: attack_bonus, times: -1, plus: 19}
    move: number
    fly: number
    swim: number
    round_move: {type: number, from: move, times: 1/3}
    round_fly: {type: number, from: fly, times: 1/3}
    round_swim: {type: number, from: swim, times: 1/3}
    saves:
      from: hd
      table:
        0: 14/15/16/17/18
        1: 12/13/14/15/16
        4: 10/11/12/13/14
        7: 8/9/10/11/12
        10: 6/7/8/9/10
        13: 4/5/6/7/8
        16: 2/3/4/5/6
    morale: number
    gear: text
    abilities: abilities
    see: text
  lines:
    - bold: yes
      parts: ["HD {hd} ({hp}\_hp)", "AC {ac}\_[{ascending_ac}]", "Morale {morale}"]
    - ["THAC0 {thac0}\_[{attack_bonus}]", "Saves {saves}"]
    - "Attacks: {attacks}"
    - ["Move {move}′\_({round_move}′)", "Fly {fly}′\_({round_fly}′)", "Swim {swim}′\_({round_swim}′)"]
    - "{book_gear} {gear}"
    - "{abilities}"
    - "{book_see} {see}"
