name: Essay
