# The year that a campaign's `calendar` uses, unless it or its setting gives other `seasons`.
calendar:
  seasons:
    spring: {March: 31, April: 30, May: 31}
    summer: {June: 30, July: 31, August: 31}
    autumn: {September: 30, October: 31, November: 30}
    winter: {December: 31, January: 31, February: 28}
