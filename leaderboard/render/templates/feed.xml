<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>{{ name }}</title>
  <id>{{ identifier("") }}</id>
  <updated>{{ updated }}</updated>
  <link href="{{ base or './' }}"/>
  <link rel="self" href="{{ base }}feed.xml"/>
  {% for submission in submissions %}
  {% set source, page = submission.source, "submissions/" ~ submission.id ~ "/" %}
  <entry>
    <title>{{ source.title }}</title>
    <id>{{ identifier(page) }}</id>
    <updated>{{ instant(source.date) }}</updated>
    <author><name>{{ source.authors }}</name></author>
    <link href="{{ base }}{{ page }}"/>
    {% if source.url %}<link rel="via" href="{{ source.url }}"/>{% endif %}
    <summary>{{ figures.count(submission.results | length, "result") }}, {{ figures.count(submission.curves | length, "curve point") }}.{% if source.notes %} {{ source.notes }}{% endif %}</summary>
  </entry>
  {% endfor %}
</feed>
